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

const LEAD_LENGTH = 20;

/** `Marked`, for a row that cuts its text off: it starts at a word shortly before the first mark. */
export function MarkedExcerpt({ text, marks = [] }: Pick<Parameters<typeof Marked>[0], 'text' | 'marks'>) {
  const first = marks[0]?.[0] ?? 0;
  if (first <= LEAD_LENGTH) return <Marked text={text} marks={marks} />;
  const wordStart = text.indexOf(' ', first - LEAD_LENGTH) + 1;
  const from = wordStart > 0 && wordStart < first ? wordStart : first;
  return (
    <>
      …<Marked text={text.slice(from)} marks={marks.map(([start, end]) => [start - from, end - from])} />
    </>
  );
}
