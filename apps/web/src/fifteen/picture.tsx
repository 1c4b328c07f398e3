import { computed } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { flag, setting } from "../shared/saves/setting.js";
import { bound, chosen, Group, Select, Switch } from "../shared/ui/controls.js";
import { sheet } from "../shared/ui/sheet.js";
import { capitalised } from "../shared/words.js";
import { table } from "./table.js";

const BUILT_IN = ["none", "lighthouse", "balloon", "sunflower"] as const;
/** Sharp on a board, and small enough to keep beside the games. */
const PIXELS = 1000;

const choice = setting("fifteen.picture", v.picklist([...BUILT_IN, "own"]), "none");
const own = setting("fifteen.own-picture", v.pipe(v.string(), v.regex(/^(data:image\/jpeg;base64,[\w+/=]+)?$/)), "");
export const showsNumbers = flag("fifteen.numbers", true);

/** A CSS image, or nothing for plain tiles. */
export const picture = computed(() => {
  const address = choice.value === "own" ? own.value : choice.value !== "none" && `pictures/${choice.value}.svg`;
  return address ? `url("${address}")` : undefined;
});

async function takeFile(file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  sheet.value = undefined;
  if (!bitmap) return table.refuse(`${file.name} is not a picture that this browser reads. Try a JPEG, PNG or WebP.`);
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const side = Math.min(bitmap.width, bitmap.height);
  context.fillStyle = "white";
  context.fillRect(0, 0, PIXELS, PIXELS);
  context.drawImage(bitmap, (bitmap.width - side) / 2, (bitmap.height - side) / 2, side, side, 0, 0, PIXELS, PIXELS);
  own.value = canvas.toDataURL("image/jpeg", 0.85);
  choice.value = "own";
}

export function PictureChoices(): JSX.Element {
  return (
    <Group title="Tiles">
      <Select
        label="Picture"
        choices={own.value ? [...BUILT_IN, "own" as const] : BUILT_IN}
        name={(name) => (name === "own" ? "Your own" : capitalised(name))}
        {...chosen(choice)}
      />
      {picture.value && <Switch label="Numbers on the picture" {...bound(showsNumbers)} />}
      <label class="stacked">
        Your own picture, which stays on this device
        <input
          type="file"
          accept="image/*"
          onChange={({ currentTarget: { files } }) => files?.[0] && takeFile(files[0])}
        />
      </label>
    </Group>
  );
}
