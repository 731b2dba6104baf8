// The types of ui.js, for the checked scripts that call it.
// biome-ignore-all lint/suspicious/noExplicitAny: a selector decides the element, and options the answer

export function $(selector: string | undefined, root?: ParentNode): any;
export function $$(selector: string, root?: ParentNode): any[];
export function signed(number: unknown): string;
export function element(tag: string, properties?: object, ...children: unknown[]): any;
export function button(
  className: string,
  label: string | null | undefined,
  onclick: (() => unknown) | null,
  ...children: unknown[]
): HTMLButtonElement;
export function onTap(target: HTMLElement, action: () => unknown): void;
export function art(name: string): SVGElement;
export function icon(name: string): SVGElement;
export function setText(node: Node | null, text: unknown): void;
export function afterDrawing(action: (value?: any) => unknown): void;
export function announce(text: string | null): void;
export function toast(text: string, joins?: boolean): void;
export function clearToast(): void;
export function isAsking(): boolean;

interface Manner {
  isUnasked?: boolean;
  isUnexpected?: boolean;
  signal?: AbortSignal;
  lead?: Element;
}

export function sheet<Answer>(
  title: string,
  className: string,
  build: (answer: (value?: Answer) => void, dialog: HTMLElement) => Element[],
  how: Manner & { insists: () => boolean },
): Promise<Answer | undefined>;

export function ask(
  title: string,
  options: object[],
  how?: Manner & { text?: string; wide?: boolean; insist?: boolean },
): Promise<any>;
