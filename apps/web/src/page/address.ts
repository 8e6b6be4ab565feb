import { useEffect, useState } from "preact/hooks";

/** The key of the open review, which is kept after the address's "#" so that a reload and Back find it. */
export function useAddress(): [key: string, go: (key: string) => void] {
  const current = (): string => location.hash.slice(1);
  const [key, setKey] = useState(current);
  useEffect(() => addEventListener("hashchange", () => setKey(current())), []);
  return [
    key,
    (next) => {
      location.hash = next;
      setKey(next);
    },
  ];
}
