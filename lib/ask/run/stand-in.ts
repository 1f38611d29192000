import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { isRecord } from '../../base/is-record';

export interface ApiRequest {
  messages: unknown[];
  [key: string]: unknown;
}

/** Text, or a call of a tool. */
export type Reply = string | { tool: string; input: unknown };

function stream(response: http.ServerResponse, reply: Reply): void {
  const isText = typeof reply === 'string';
  const usage = { input_tokens: 0, output_tokens: 0 };
  const events = {
    message_start: {
      message: { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model: 'stand-in', content: [], usage },
    },
    content_block_start: {
      index: 0,
      content_block: isText
        ? { type: 'text', text: '' }
        : { type: 'tool_use', id: `toolu_${randomBytes(8).toString('hex')}`, name: reply.tool, input: {} },
    },
    content_block_delta: {
      index: 0,
      delta: isText
        ? { type: 'text_delta', text: reply }
        : { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
    },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage },
    message_stop: {},
  };
  const chunks = Object.entries(events).map(
    ([type, data]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`,
  );
  response.setHeader('content-type', 'text/event-stream').end(chunks.join(''));
}

/** A stand-in for the Messages API on a loopback port, under a path that cannot be guessed. It reads no header. */
export async function startStandIn(
  answer: (request: ApiRequest, count: number) => Reply | Promise<Reply> = () => 'ok',
) {
  const prefix = `/${randomUUID()}`;
  const requests: ApiRequest[] = [];
  const server = http.createServer(async (request, response) => {
    const body = request.url?.split('?')[0] === `${prefix}/v1/messages` && (await json(request).catch(() => undefined));
    if (!isRecord(body) || !Array.isArray(body.messages)) return void response.writeHead(404).end();
    stream(response, await answer(body as ApiRequest, requests.push(body as ApiRequest)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  return {
    url: `http://127.0.0.1:${port}${prefix}`,
    requests,
    close: (): void => server.close().closeAllConnections(),
  };
}
