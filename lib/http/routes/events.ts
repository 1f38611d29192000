import { get } from '../endpoint';

/** A burst of changes is told as its first, and then once in each such span. */
const QUIET_MS = 80;

export const eventEndpoints = {
  events: get({}, (_, { workspace, signal }) => {
    // An open page will soon want a diff or an audit.
    workspace.pool?.prepare(1);
    let stop = (): void => undefined;
    const stream = new ReadableStream<Uint8Array>({
      start(controller) {
        let timer: NodeJS.Timeout | undefined;
        let pending = false;
        const send = (type: string): void =>
          controller.enqueue(Buffer.from(`data: ${JSON.stringify({ type, at: workspace.now() })}\n\n`));
        const onChange = (): void => {
          pending = timer !== undefined;
          if (pending) return;
          send('change');
          timer = setTimeout(() => {
            timer = undefined;
            if (pending) onChange();
          }, QUIET_MS);
        };
        stop = () => {
          clearTimeout(timer);
          workspace.events.off('change', onChange);
        };
        workspace.events.on('change', onChange);
        signal.addEventListener('abort', stop);
        send('ready');
      },
      cancel: () => stop(),
    });
    return new Response(stream, { headers: { 'content-type': 'text/event-stream' } });
  }),
};
