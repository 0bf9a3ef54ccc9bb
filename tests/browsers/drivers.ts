// Real Firefox and real WebKit, as a distribution ships them. Playwright drives only its own builds of the two.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { findProgram } from '../support/programs';
import { freePort } from '../support/site';

/** Narrow enough for the phone's layout. Neither browser's window goes down to a phone's width. */
const SIZE = { width: 500, height: 800 };

export interface Driver {
  goto(url: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function startFirefox(executablePath: string): Promise<Driver> {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: SIZE });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    read: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function startWebKit(program: string): Promise<Driver> {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(
    'xvfb-run',
    ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', program, `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const ended = once(child, 'exit');
  const stop = () => process.kill(-Number(child.pid)) && ended;

  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async function openSession() {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    const path = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    await call(`${path}/window/rect`, SIZE);
    return path;
  }

  const session = await openSession().catch(async (error) => {
    await stop();
    throw error;
  });
  async function element(value: string) {
    const found = await call(`${session}/element`, { using: 'css selector', value });
    return `${session}/element/${Object.values<string>(found)[0]}`;
  }
  return {
    goto: (url) => call(`${session}/url`, { url }),
    click: async (selector) => call(`${await element(selector)}/click`, {}),
    type: async (selector, text) => call(`${await element(selector)}/value`, { text }),
    read: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call(session, undefined, 'DELETE').finally(stop),
  };
}

export const BROWSERS = [
  {
    name: 'Firefox',
    needs: 'firefox-esr or firefox',
    program: findProgram('firefox-esr') ?? findProgram('firefox'),
    start: startFirefox,
  },
  {
    name: 'WebKit',
    needs: 'WebKitWebDriver and xvfb-run',
    program: findProgram('xvfb-run') && findProgram('WebKitWebDriver'),
    start: startWebKit,
  },
];
