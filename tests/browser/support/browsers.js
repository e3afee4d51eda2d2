// The system's browsers, cut off from everything but loopback.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

/** A name for loopback that is not a secure context, just as a home network's addresses are not. */
export const HOST = "phone.test";

function installed(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = paths.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not installed`);
  return path;
}

export const chromium = () =>
  puppeteer.launch({
    executablePath: installed("chromium", "chromium-browser", "google-chrome"),
    timeout: 120_000,
    args: [
      // Containers seldom allow the sandbox, and only this project's page is opened.
      "--no-sandbox",
      "--disable-gpu",
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  });

export const firefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.dns.localDomains": HOST,
      "network.dns.forceResolve": "127.0.0.1",
      "network.dns.disableIPv6": true,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "dom.security.https_first": false,
      "dom.security.https_first_pbm": false,
      "intl.accept_languages": "en",
    },
  });
