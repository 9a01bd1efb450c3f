// oidc-provider on loopback, which logs everyone in. Arguments: its folder, the port, and a token's life in seconds.
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';

const [folder, port, life] = process.argv.slice(2);
const { default: Provider } = await import(`${folder}/node_modules/oidc-provider/lib/index.js`);
const client = { application_type: 'native', grant_types: ['authorization_code', 'refresh_token'], redirect_uris: ['http://127.0.0.1/callback'] };
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    { ...client, client_id: 'public', token_endpoint_auth_method: 'none' },
    { ...client, client_id: 'private', client_secret: 'a secret+/' },
  ],
  pkce: { required: () => true },
  clockTolerance: 0,
  ttl: { AccessToken: Number(life) },
  features: { devInteractions: { enabled: false } },
});
provider.on('grant.success', (context) => appendFileSync('grants', `${context.oidc.params.grant_type}\n`));
const handle = provider.callback();

createServer(async (request, response) => {
  if (!request.url.startsWith('/interaction/')) return handle(request, response);
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId: 'user', clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const denies = params.scope === 'openid';
  const result = denies ? { error: 'access_denied' } : { login: { accountId: 'user' }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}).listen(port, '127.0.0.1');
