interface Props {
  label: string;
  value: string | undefined;
  /** What choosing nothing is called. */
  none: string;
  options: readonly (readonly [value: string, label: string])[];
  onChoose(value: string | undefined): void;
}

export function Select({ label, value, none, options, onChoose }: Props) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => onChoose(currentTarget.value || undefined)}
    >
      <option value="">{none}</option>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
