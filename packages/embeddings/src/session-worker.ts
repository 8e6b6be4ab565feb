import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { openSession } from "./encoder/onnx-session.ts";
import { BUSY, IDLE, type ThreadData } from "./session-thread.ts";

// The other end of a SessionThread.

const [{ settings, state }, port] = [workerData as ThreadData, parentPort as MessagePort];

async function unlessStopped<Result>(work: () => Promise<Result>): Promise<Result> {
  if (Atomics.compareExchange(state, 0, IDLE, BUSY) !== IDLE) process.exit();
  try {
    return await work();
  } finally {
    Atomics.sub(state, 0, BUSY);
    Atomics.notify(state, 0);
  }
}

const session = await unlessStopped(() => openSession(settings));
port.postMessage([]);
for await (const [batch] of on(port, "message")) port.postMessage(await unlessStopped(() => session.run(batch)));
