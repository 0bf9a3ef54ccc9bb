import { definePage } from '@parkota/contract';
import { LoginForm } from './login-form';

export const page = definePage({
  meta: () => ({ title: 'Admin Login', description: 'For the staff of this site.' }),
  Component: () => (
    <LoginForm lede="For the staff of this site." submit="Login" submitting="Logging in..." home="/blog" />
  ),
});
