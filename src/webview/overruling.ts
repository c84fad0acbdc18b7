import type { RequestReply } from '../protocol';

const OFFERS_ANYWAY = / End the line in "anyway" to allow it\.$/;

/** A refusal as a view words it, with the name of the button that overrules it, if one may. */
export function asShown(reply: RequestReply): RequestReply {
  return 'error' in reply && OFFERS_ANYWAY.test(reply.error)
    ? { error: reply.error.replace(OFFERS_ANYWAY, ''), overrule: 'Allow it anyway' }
    : reply;
}
