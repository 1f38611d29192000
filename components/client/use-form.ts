import { useState } from 'react';

type Change = { target: { value: string } };

/** A form's text fields. Spread `field(name)` on a control to bind it. */
export function useForm<Values extends Record<string, string>>(initial: Values) {
  const [values, setValues] = useState(initial);
  const field = (name: keyof Values) => ({
    value: values[name],
    onChange: ({ target }: Change) => setValues((old) => ({ ...old, [name]: target.value })),
  });
  return [values, field] as const;
}
