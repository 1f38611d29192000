import { bridge } from '@/lib/http/bridge';

const handle = (request: Request): Promise<Response> => bridge().answer(request);

export { handle as DELETE, handle as GET, handle as OPTIONS, handle as PATCH, handle as POST, handle as PUT };
