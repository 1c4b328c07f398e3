import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { flag } from "../shared/storage/setting.js";
import { bound, Select, Switch } from "../shared/ui/controls.js";
import { Sheet } from "../shared/ui/sheet.js";
import { capitalised } from "../shared/ui/words.js";
import { addressOf, BUILT_IN, isPhoto, latestPhoto } from "./picture-names.js";
import { choosePicture, pictureName, takePhoto } from "./session.js";

export const showsNumbers = flag("fifteen.numbers", true);

/** A CSS image, or nothing for plain tiles. */
export const picture = computed(() => {
  const address = addressOf(pictureName.value);
  return address && `url("${address}")`;
});

export function PictureSheet(): JSX.Element {
  const name = pictureName.value;
  const photo = isPhoto(name) ? name : latestPhoto();
  return (
    <Sheet name="picture" title="A picture on the tiles">
      <Select
        label="Picture"
        choices={photo ? [...BUILT_IN, "own"] : BUILT_IN}
        name={(choice) => (choice === "own" ? "Your own" : capitalised(choice))}
        value={isPhoto(name) ? "own" : name}
        onChange={(choice) => choosePicture(choice === "own" && photo ? photo : choice)}
      />
      {picture.value && (
        <Switch
          label="Numbers on the picture"
          note="Each tile keeps its number in a corner."
          {...bound(showsNumbers)}
        />
      )}
      <label class="stacked">
        Your own picture, which stays on this device
        <input
          type="file"
          accept="image/*"
          onChange={({ currentTarget: { files } }) => files?.[0] && takePhoto(files[0])}
        />
      </label>
    </Sheet>
  );
}
