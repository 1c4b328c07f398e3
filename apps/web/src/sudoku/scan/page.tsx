import { untracked, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { forgetQuery, route, useKnownParameters } from "../../shared/session/route.js";
import { sendToScan, toScan, useScanOfFiles } from "../../shared/session/to-scan.js";
import { dropShared, readShared } from "../../shared/storage/shared-picture.js";
import { Icon } from "../../shared/ui/icon.js";
import { Notices } from "../../shared/ui/notices.js";
import { Thumbnail } from "../../shared/ui/thumbnail.js";
import { Check } from "./check.js";
import { PlaceCorners } from "./corners.js";
import { corners, fault, forgetPhoto, found, photo, readFile, work, worker } from "./scanning.js";

const EXAMPLE = {
  columns: 9,
  cells: Array.from("040100090600008002009030700050000004002060300800000010003070500700400006010002080", Number),
};

function Source({ label, isCamera = false }: { label: string; isCamera?: boolean }): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) sendToScan(input.files[0]);
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <label class={`button file-button ${isCamera ? "camera primary" : ""}`}>
      {isCamera && <Icon name="camera" />}
      {label}
      <input
        type="file"
        class="unseen"
        accept="image/*"
        capture={isCamera ? "environment" : undefined}
        onChange={take}
      />
    </label>
  );
}

function Start(): JSX.Element {
  return (
    <div class="scan-start">
      <div class="viewfinder" data-busy={work.label.value !== undefined}>
        <Thumbnail kind="sudoku" preview={EXAMPLE} />
      </div>
      {work.label.value ? (
        <>
          <p role="status">Reading the picture…</p>
          <button type="button" class="button" onClick={() => work.cancel()}>
            Cancel
          </button>
        </>
      ) : (
        <>
          <p>A photo or a screenshot of a classic 9×9, even one that you have begun. It stays on this device.</p>
          {fault.value && (
            <div class="fault" role="alert">
              {fault.value}
            </div>
          )}
          <Source label="Take a photo" isCamera />
          <Source label="Choose a picture" />
          <p class="with-mouse">Or drop it here, or paste it.</p>
        </>
      )}
    </div>
  );
}

/** The picture is kept while the address names it, so that a reload, as for a new version, does not lose it. */
function useSharedPicture(): void {
  const { kind, query } = route.value;
  const isShared = kind === "scan" && query.has("shared");
  useEffect(() => {
    if (!isShared) return undefined;
    void readShared()
      .catch(() => undefined)
      .then((picture) => {
        if (picture) return readFile(picture);
        if (!photo.value) fault.value = "The shared picture did not arrive. Choose it here instead.";
        return undefined;
      });
    return () => void dropShared().catch(() => {});
  }, [isShared]);
}

export function Page(): JSX.Element {
  useKnownParameters("scan", "new", "shared");
  const { kind, query } = route.value;
  useLayoutEffect(() => {
    if (kind !== "scan" || !query.has("new")) return;
    forgetPhoto();
    forgetQuery("scan");
  }, [query]);
  useScanOfFiles();
  useSharedPicture();
  useSignalEffect(() => {
    const file = toScan.value;
    if (!file) return;
    toScan.value = undefined;
    void untracked(() => readFile(file));
  });
  useEffect(
    () => () => {
      work.cancel();
      worker.stop();
    },
    [],
  );
  const [shown, placed, reading] = [photo.value, corners.value, found.value];
  const isStarting = !shown || work.label.value !== undefined;
  return (
    <main class="scan">
      <h1 class={isStarting ? undefined : "unseen"}>Scan a sudoku</h1>
      <Notices />
      {isStarting ? (
        <Start />
      ) : placed ? (
        <PlaceCorners photo={shown} placed={placed} />
      ) : (
        reading && <Check found={reading} />
      )}
    </main>
  );
}
