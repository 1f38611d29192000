import * as z from 'zod';
import { flagInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { inTurn } from '../../base/slices';
import { maskSecrets } from '../../document/secrets';
import { keyOf } from '../../transcripts/facts';
import { UNUSED, type Usage, usageIn } from '../../transcripts/ledger';
import { receivedIn } from '../../transcripts/received';
import { compareSent } from '../../transcripts/sent-files';
import { conversationsOf, coveredPeriod, scanProgress } from '../../transcripts/usage';
import { pick } from '../../views/pick';
import { surveyFor } from '../../workspace/find-file';
import { diffOn } from '../../workspace/on-pool';
import { get, oneProject, pageInput, pageOf } from '../endpoint';

const conversationInput = { ...oneProject, id: z.string().max(200), reveal: flagInput };

export const evidenceEndpoints = {
  conversations: get({ ...oneProject, ...pageInput }, (input, { workspace, project }) => {
    const { items, page } = pageOf(conversationsOf(workspace, project), input);
    const conversations = items.map((each) => ({
      ...pick(each, 'id', 'from', 'to', 'cwd', 'version'),
      hasRecord: each.own.received.length > 0,
    }));
    return { conversations, page, period: coveredPeriod(workspace, project), progress: scanProgress(workspace) };
  }),
  /** What a conversation received, against what one started in the same folder would receive now. */
  conversation: get(conversationInput, async (input, { workspace, project }) => {
    const conversation = conversationsOf(workspace, project).find(({ id }) => id === input.id);
    const received = conversation && (await receivedIn(conversation).catch(() => undefined));
    if (!conversation || !received) throw new Refusal(404, 'claude.noConversation');
    const { context, files } = await surveyFor(workspace, project, { cwd: conversation.cwd }).catch(() =>
      workspace.survey(project),
    );
    const uses = usageIn(conversation);
    const used = (test: (usage: Usage) => unknown): string[] =>
      files
        .filter(({ path, realPath }) => [path, realPath].some((name) => test(uses.get(keyOf(name)) ?? UNUSED)))
        .map(({ path }) => path);
    const compared =
      conversation.own.received.length > 0 ? compareSent(workspace.probe, received.start, context?.startup ?? []) : [];
    return {
      files: await inTurn(compared, async ({ sentText, predictedText, ...file }) => ({
        ...file,
        text: input.reveal ? sentText : maskSecrets(sentText),
        diff: await diffOn(workspace, sentText, predictedText, input.reveal),
      })),
      later: received.later,
      read: used(({ reads }) => reads),
      wrote: used(({ lastWrite }) => lastWrite),
    };
  }),
};
