export interface Progress {
  /** What is being done, such as "Downloading clef2019". */
  task: string;
  done: number;
  /** Absent when it is not known beforehand. */
  total?: number;
  unit: string;
  detail?: string;
}

/** What every long call accepts. */
export interface TaskOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
