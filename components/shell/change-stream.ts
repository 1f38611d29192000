const RECONNECT_MS = 1500;
/** The name of both the lock that picks the window with the stream, and the channel on which it passes news on. */
const NAME = 'memoscope-changes';

type News = 'change' | 'offline';

/** Holds the server's event stream until `signal` aborts, and reconnects when it breaks. */
function holdStream(signal: AbortSignal, tell: (news: News) => void): Promise<void> {
  let source: EventSource | undefined;
  let retry: number | undefined;
  const connect = (): void => {
    source = new EventSource('/api/events');
    source.onmessage = () => tell('change');
    source.onerror = () => {
      source?.close();
      tell('offline');
      retry = window.setTimeout(connect, RECONNECT_MS);
    };
  };
  return new Promise((done) => {
    if (signal.aborted) return done();
    connect();
    signal.addEventListener('abort', () => {
      clearTimeout(retry);
      source?.close();
      done();
    });
  });
}

/**
 * Tells `onNews` of every change on the server, until `signal` aborts. A browser allows only six connections to one
 * server, so one window holds the stream for all. When it goes, the next in line takes over.
 */
export function followChanges(signal: AbortSignal, onNews: (news: News) => void): void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => onNews(data);
  signal.addEventListener('abort', () => channel.close());
  const tellAll = (news: News): void => {
    channel.postMessage(news);
    onNews(news);
  };
  navigator.locks
    .request(NAME, { signal }, () => holdStream(signal, tellAll))
    .catch((error) => signal.aborted || console.error(error));
}
