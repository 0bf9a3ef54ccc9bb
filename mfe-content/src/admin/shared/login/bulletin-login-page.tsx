import { definePage } from '@parkota/contract';
import { BackLink } from '../../../items/article';
import { LoginForm } from './login-form';

export const page = definePage({
  meta: () => ({ title: 'Admin Login for Bulletins', description: 'Access bulletin management.' }),
  Component: () => (
    <LoginForm lede="Access bulletin management" submit="Sign in" submitting="Signing in..." home="/bulletin">
      <BackLink href="/bulletin">Back to Bulletins</BackLink>
    </LoginForm>
  ),
});
