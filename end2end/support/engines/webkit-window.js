// A bare WebKitGTK window for WebKitWebDriver, run by gjs: webkit-window.js PROFILE DOWNLOADS.
// WebKit's own MiniBrowser is always private under automation. This one is so only if PROFILE is "-".

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import System from "system";

const [profile, downloads] = System.programArgs;
Gtk.init(null);

const context = new WebKit.WebContext({
  website_data_manager:
    profile === "-"
      ? WebKit.WebsiteDataManager.new_ephemeral()
      : new WebKit.WebsiteDataManager({ base_data_directory: profile, base_cache_directory: profile }),
});
context.set_automation_allowed(true);

function openView() {
  const view = new WebKit.WebView({ web_context: context, is_controlled_by_automation: true });
  const window = new Gtk.Window({ decorated: false, default_width: 1280, default_height: 800 });
  view.connect("close", () => window.destroy());
  window.add(view);
  window.show_all();
  view.grab_focus();
  return view;
}

context.connect("automation-started", (/** @type {unknown} */ _, /** @type {any} */ session) => {
  const application = new WebKit.ApplicationInfo();
  application.set_name("tilework-tests");
  application.set_version(1, 0, 0);
  session.set_application_info(application);
  session.connect("create-web-view", openView);
  session.connect("will-close", () => GLib.idle_add(GLib.PRIORITY_LOW, Gtk.main_quit));
});

context.connect("download-started", (/** @type {unknown} */ _, /** @type {any} */ download) => {
  download.connect("decide-destination", (/** @type {unknown} */ _, /** @type {string} */ name) => {
    download.set_destination(GLib.filename_to_uri(`${downloads}/${name}`, null));
    return true;
  });
});

Gtk.main();
