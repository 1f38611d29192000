import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type * as z from 'zod';

const SERVER = 'project';

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  description: string;
  input: Input;
  /** The message of an error that it throws goes to the model. */
  run(input: z.output<Input>): Promise<string>;
}

export const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;

/**
 * Offers `tools` over MCP on a loopback port, under a path that cannot be guessed. Other users can read a program's
 * arguments, so the address goes into a file in the private `folder`. `args` make Claude Code use the tools.
 */
export async function serveTools(tools: Record<string, Tool>, folder: string) {
  const { createMcpHandler, McpServer } = await import('@modelcontextprotocol/server');
  let wasReached = false;
  const handler = createMcpHandler(() => {
    wasReached = true;
    const mcp = new McpServer({ name: 'memoscope', version: '1' }, { capabilities: { tools: { listChanged: false } } });
    for (const [name, { description, input, run }] of Object.entries(tools)) {
      const definition = { description, inputSchema: input, annotations: { readOnlyHint: true } };
      mcp.registerTool(name, definition, async (given) => ({ content: [{ type: 'text', text: await run(given) }] }));
    }
    return mcp;
  });
  const secretPath = `/${randomUUID()}`;
  const answer = async (request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> => {
    if (request.url !== secretPath) return response.writeHead(404).end();
    if (request.method !== 'POST') return response.writeHead(405).end();
    const init = { method: 'POST', headers: request.headers as Record<string, string>, body: await text(request) };
    const reply = await handler.fetch(new Request(`http://127.0.0.1${secretPath}`, init));
    const body = await reply.text();
    return response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(body);
  };
  const server = http.createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}${secretPath}`;
  const config = path.join(folder, 'tools.json');
  fs.writeFileSync(config, JSON.stringify({ mcpServers: { [SERVER]: { type: 'http', url } } }), { mode: 0o600 });
  return {
    args: ['--mcp-config', config, '--allowedTools', `mcp__${SERVER}`],
    /** False where Claude Code never connected, as when a policy forbids it. */
    wasReached: (): boolean => wasReached,
    close: (): void => server.close().closeAllConnections(),
  };
}
