export const messageExpiry = `
-- Without it, each batch of pruning reads every live message.
CREATE INDEX live_messages_by_expiry ON live_messages (expires_at);
`;
