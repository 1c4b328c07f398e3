import { Background } from "../shared/workers/background.js";
import type { AnswerApi } from "./answer-worker.js";
import type { PictureApi } from "./files/picture-worker.js";
import type { MakingApi } from "./making-worker.js";
import type { Api } from "./worker.js";

export const worker = new Background<Api>("maze-worker");
/** It reads and writes pictures, which few visits need. */
export const pictureWorker = new Background<PictureApi>("maze-picture-worker");
/** It draws shapes, and finds what each can offer. */
export const makingWorker = new Background<MakingApi>("maze-making-worker");
/** It reads and marks answers. */
export const answerWorker = new Background<AnswerApi>("maze-answer-worker");

export function stopWorkers(): void {
  worker.stop();
  pictureWorker.stop();
  makingWorker.stop();
  answerWorker.stop();
}
