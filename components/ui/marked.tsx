/** Text with the given `[start, end)` ranges marked. The ranges rise and do not overlap. */
export function Marked({
  text,
  marks = [],
  className,
}: {
  text: string;
  marks?: readonly (readonly [number, number])[];
  className?: string;
}) {
  return (
    <>
      {marks.flatMap(([start, end], at) => [
        text.slice(marks[at - 1]?.[1] ?? 0, start),
        <mark key={start} className={className}>
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </>
  );
}
