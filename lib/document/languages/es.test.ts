import { expect, test } from 'vitest';
import { reading } from '../../../e2e/audit/reading';

test.each([
  ['Ya está todo terminado', { states: [] }],
  ['Se revisa todo el código.\n\nTODO: migrar pagos', { states: ['open-work'] }],
  ['Todavía no hay pruebas.', { states: ['open-work'] }],
  ['## Próximos pasos', { states: ['open-work'] }],
  ['No queda nada pendiente de revisar.', { states: [] }],
  ['Por ahora solo corre el importador.', { states: ['status'] }],
  ['Lanzaremos la tienda el 3 de marzo de 2026.', { plans: ['2026-03-03'] }],
  ['La fecha límite es el 04/03/2026.', { plans: ['2026-03-04'] }],
  ['Hay que entregarlo antes del 1 de marzo.', { plans: ['2026-03-01'] }],
  ['El despliegue es la próxima semana.', { plans: ['2026-03-15'] }],
  ['La demo es dentro de tres días.', { plans: ['2026-03-05'] }],
  ['Las copias corren por la mañana.', { plans: [] }],
  ['El plazo venció el 1 de febrero de 2026.', { plans: [] }],
  ['Se eliminó `src/a.ts`.', { gone: ['src/a.ts'] }],
  ['Usa `src/b.ts` en lugar de `src/a.ts`.', { gone: ['src/a.ts'] }],
  ['Usa siempre Docker.', { wanted: ['docker'], forbidden: [] }],
  ['Nunca uses Docker.', { wanted: [], forbidden: ['docker'] }],
  ['`backup.timer` está desactivado.', { services: ['disabled'] }],
  ['El plan cuesta 20 dólares al mes.', { prices: ['20 dólares'], logTitle: 'Registro de trabajo' }],
  ['Contraseña: Xk7#mQ2p9z', { secrets: ['Xk7#mQ2p9z'] }],
  ['Contraseña: Xk7#mQ2p9z'.normalize('NFD'), { secrets: ['Xk7#mQ2p9z'] }],
  ['La clave es Xk7#mQ2p9z', { secrets: ['Xk7#mQ2p9z'] }],
  ['Palabra clave: Verano2026x', { secrets: [] }],
])('%s', (text, expected) => expect(reading(text)).toMatchObject(expected));
