// The page's ordinary controls. Each is given its value, and keeps none.

import type { ComponentChildren, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "./language";

interface Parent {
  children?: ComponentChildren;
}

interface Labelled extends Parent {
  label: string;
  hint?: ComponentChildren;
}

interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
  required?: boolean;
}

/** The names of the classes that apply. */
export const classes = (...names: unknown[]) =>
  names.filter((name) => typeof name === "string").join(" ");

export function Card({ title, children }: Parent & { title: string }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Folded({ summary, children }: Parent & { summary: string }) {
  return (
    <details>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** A page's heading. The keyboard goes on from it, as the control that led here is gone. */
export function Heading({ children, live }: Parent & { live?: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} aria-live={live ? "polite" : undefined}>
      {children}
    </h1>
  );
}

interface ButtonProps {
  label: string;
  onPress: () => void;
  look?: "primary" | "quiet" | "action" | "rule";
}

export function Button({ label, onPress, look }: ButtonProps) {
  return (
    <button type="button" class={look} onClick={() => onPress()}>
      {label}
    </button>
  );
}

export function Field({ label, hint, children }: Labelled) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function Tick({ label, hint, value, onChange }: Labelled & Controlled<boolean>) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface SelectProps<Value> extends Controlled<Value> {
  /** Pairs of a value and its words. */
  choices: readonly (readonly [Value, string])[];
  /** Where it is in no `Field`. */
  label?: string;
}

export function Select<Value extends string | number | null>(props: SelectProps<Value>) {
  const { choices, value, onChange, required, label } = props;
  return (
    <select
      value={String(value ?? "")}
      required={required}
      aria-label={label}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex][0])}
    >
      {choices.map(([one, words]) => (
        <option key={one} value={String(one ?? "")}>
          {words}
        </option>
      ))}
    </select>
  );
}

type Typing = TargetedEvent<HTMLInputElement | HTMLTextAreaElement>;

const checked =
  (onChange: (value: string) => void, faultOf: (value: string) => string) =>
  ({ currentTarget: box }: Typing) => {
    box.setCustomValidity(faultOf(box.value));
    onChange(box.value);
  };

/** The browser's own `required` takes spaces for an answer, and the server does not. */
const onlySpaces = (value: string) => (value && !value.trim() ? tr("Type more than spaces.") : "");

/** A token goes into a header, where the browser would refuse other characters in its own words. */
const noToken = (value: string) =>
  /^[ -~]*$/.test(value.trim()) ? "" : tr("This is not a token or a key. Paste it again.");

export function Words({ value, onChange, required }: Controlled<string>) {
  const onInput = checked(onChange, onlySpaces);
  return <textarea value={value} required={required} maxLength={2000} rows={2} onInput={onInput} />;
}

export function NameBox({ value, onChange, required = true }: Controlled<string>) {
  const onInput = checked(onChange, onlySpaces);
  return <input value={value} required={required} maxLength={80} onInput={onInput} />;
}

export function TokenBox({ value, onChange, required }: Controlled<string>) {
  const onInput = checked(onChange, noToken);
  return (
    <input type="password" autocomplete="off" value={value} required={required} onInput={onInput} />
  );
}

export function Search({ label, value, onChange }: Controlled<string> & { label: string }) {
  return (
    <input
      type="search"
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export const absolute = (address: string) => new URL(address, location.href).href;

export function TextToCopy({ label, value }: { label: string; value: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  function copy() {
    box.current?.select();
    // The clipboard API is missing where a server on a home network has no TLS.
    if (document.execCommand("copy")) setCopied(value);
  }
  return (
    <div class="row invite">
      <Field label={label}>
        <input ref={box} readOnly value={value} />
      </Field>
      <Button label={copied === value ? tr("Copied") : tr("Copy")} onPress={copy} />
    </div>
  );
}
