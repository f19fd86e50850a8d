import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Builder, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect } from 'vitest';
import { tempFolder } from '../support/cli';
import { freePort } from '../support/proxy';
import { fetched, ROOT } from './support';

/** Firefox would otherwise call on Mozilla's services as it starts. */
const QUIET = {
  'network.proxy.type': 1,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': 9,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

const ENGINES = {
  firefox: {
    driver: fetched('geckodriver', 'bin', 'geckodriver'),
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: '/usr/bin/firefox-esr', prefs: { ...QUIET, 'webgl.force-enabled': true } },
    },
  },
  webkit: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

export type Engine = keyof typeof ENGINES;

/** Runs in the page. Where a screen has two alike, the later one is in front. */
const FIND = `
  const [selector, pattern] = arguments;
  const name = (element) => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll('[aria-hidden=true]').forEach((hidden) => hidden.remove());
    return (element.ariaLabel ?? element.labels?.[0]?.textContent ?? copy.textContent).trim();
  };
  if (document.querySelector('[data-guarded=true]')) return null;
  const all = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length && !it.disabled);
  return all.findLast((element) => new RegExp(pattern).test(name(element))) ?? null;`;

/** One window of a browser, on a display of its own, driven with real clicks and keys. */
export class Window {
  private constructor(
    readonly engine: Engine,
    readonly driver: WebDriver,
    private readonly children: readonly ChildProcess[],
  ) {}

  static async open(engine: Engine): Promise<Window> {
    const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1500x1000x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
    const port = await freePort();
    const env = { ...process.env, DISPLAY, HOME: tempFolder(), LIBGL_ALWAYS_SOFTWARE: '1' };
    const server = spawn(ENGINES[engine].driver, [`--port=${port}`], { env, stdio: 'ignore' });
    const url = `http://127.0.0.1:${port}`;
    while (!(await fetch(`${url}/status`).catch(() => undefined))) await setTimeout(100);
    const driver = await new Builder().usingServer(url).withCapabilities(ENGINES[engine].capabilities).build();
    return new Window(engine, driver, [server, display]);
  }

  async close(): Promise<void> {
    await this.driver.quit().finally(() => this.children.forEach((child) => child.kill()));
  }

  async go(url: string, size: 'phone' | 'laptop'): Promise<void> {
    await this.driver.get('about:blank');
    await this.driver
      .manage()
      .window()
      .setRect(size === 'phone' ? { width: 390, height: 860 } : { width: 1366, height: 900 });
    await this.driver.get(url);
    await this.driver
      .executeScript(`window.thrown = []; addEventListener('error', ({ message }) => thrown.push(message));
      addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));`);
  }

  find(selector: string, name: RegExp = /^/): Promise<WebElement> {
    return this.driver.wait(
      () => this.driver.executeScript<WebElement>(FIND, selector, name.source),
      60_000,
      `${selector} ${name}`,
    );
  }

  async press(name: RegExp): Promise<void> {
    await (await this.find('button, [role=button], [role=tab]', name)).click();
  }

  textOf(selector = 'body'): Promise<string> {
    return this.driver.executeScript('return document.querySelector(arguments[0])?.textContent ?? ""', selector);
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.textOf()).toContain(text);
  }

  /** Keeps a picture to look at. Nothing may have thrown, or be wider than the window. */
  async look(name: string): Promise<void> {
    await setTimeout(1500);
    const folder = join(ROOT, '.platforms', 'pictures');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}-${this.engine}.png`), await this.driver.takeScreenshot(), 'base64');
    const found = await this.driver.executeScript(
      'return { thrown, over: document.documentElement.scrollWidth > innerWidth }',
    );
    expect(found).toEqual({ thrown: [], over: false });
  }
}
