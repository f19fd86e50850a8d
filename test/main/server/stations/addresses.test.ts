import { expect, test, vi } from 'vitest';
import { skirmish } from '../../../support/stations';

// Slips only print these addresses: nothing connects to them.
vi.mock(import('node:os'), async (original) => {
  const os = await original();
  const on = (address: string) => [
    { address, family: 'IPv4' as const, internal: false, netmask: '', mac: '', cidr: null },
  ];
  return { ...os, networkInterfaces: () => ({ docker0: on('172.17.0.1'), wlan0: on('192.168.4.7') }) };
});

test("slips carry the hall's likeliest address, until Control picks another of the machine's", async () => {
  const hall = await skirmish();
  const hostAfter = async (settings: object) => {
    await hall.control('stations/settings', settings);
    return new URL((await hall.overview()).teams[0]?.link ?? '').hostname;
  };
  expect(await hostAfter({ lan: true })).toBe('192.168.4.7');
  expect(await hostAfter({ address: '172.17.0.1' })).toBe('172.17.0.1');
  expect(await hostAfter({ address: '203.0.113.9' })).toBe('192.168.4.7');
  expect(await hostAfter({ lan: false })).toBe('127.0.0.1');
});
