// Hands a picture from any page to the one that scans, whose code is not loaded until then.
import { signal } from "@preact/signals";
import { useWindowEvent } from "../ui/events.js";

export const toScan = signal<Blob | undefined>(undefined);

export function sendToScan(file: Blob): void {
  toScan.value = file;
  location.hash = "#/scan";
}

/** Returns whether the file is a picture, and so was taken. */
export function offerToScan(file: File): boolean {
  const isPicture = file.type.startsWith("image/");
  if (isPicture) sendToScan(file);
  return isPicture;
}

/** Scans a file that is dropped or pasted on the page. */
export function useScanOfFiles(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data?.files[0]) return;
    event.preventDefault();
    sendToScan(data.files[0]);
  };
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("paste", (event) => take(event, event.clipboardData));
}
