import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { embed, THEMES } from "../session/address.js";
import { setting } from "../storage/setting.js";
import { chosen, IconButton, Select } from "./controls.js";

const query = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = signal(query.matches ? "dark" : "light");
query.addEventListener("change", () => {
  systemTheme.value = query.matches ? "dark" : "light";
});

const choice = setting("theme", v.picklist(THEMES), embed?.theme ?? "system");
export const theme = computed(() => (choice.value === "system" ? systemTheme.value : choice.value));
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function ThemeButton(): JSX.Element {
  const other = theme.value === "dark" ? "light" : "dark";
  const flip = (): void => {
    choice.value = other === systemTheme.value ? "system" : other;
  };
  return <IconButton icon="theme" label={`Use the ${other} theme`} onClick={flip} />;
}

export function ThemeChoice(): JSX.Element {
  const names = { system: "As the device", light: "Light", dark: "Dark" };
  return <Select label="Theme" choices={THEMES} name={(each) => names[each]} {...chosen(choice)} />;
}
