interface SwitcherProps<Value> {
  label: string;
  choices: readonly Value[];
  names(choice: Value): string;
  value: Value;
  onChange(choice: NoInfer<Value>): void;
}

/** A row of buttons, of which one is on. */
export function Switcher<Value>({ label, choices, names, value, onChange }: SwitcherProps<Value>) {
  return (
    <fieldset class="row switcher" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="compact"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {names(choice)}
        </button>
      ))}
    </fieldset>
  );
}
