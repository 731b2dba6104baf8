// The types of tiles.js, for the checked scripts that call it.

export const COLOURS: string[];
export function tileName(colour: string, value: string | number): string;
export function askOtherTile(): Promise<[string, number] | null>;
export function askValue(colour: string): Promise<number | null>;
export function onTile(palette: Element, add: (colour: string, value: number) => unknown): void;
