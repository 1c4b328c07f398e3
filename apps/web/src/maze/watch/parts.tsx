import type { JSX } from "preact";
import { isMaking } from "../session.js";
import { Board as SolvingBoard } from "./board.js";
import { MakingBoard, MakingPanel } from "./making.js";
import { Panel as SolvingPanel } from "./panel.js";

export const Board = (): JSX.Element => (isMaking.value ? <MakingBoard /> : <SolvingBoard />);
export const Panel = (): JSX.Element => (isMaking.value ? <MakingPanel /> : <SolvingPanel />);
