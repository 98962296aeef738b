"""Every tool of the server, through the official SDK, which checks each result against its schema."""

import asyncio
import json

from mcp import Client, StdioServerParameters
from support import L10N, AppTest


class ServerTests(AppTest):
    async def drive(self, mode):
        server = StdioServerParameters(command=L10N, args=["mcp", "--root", str(self.app), "--quiet"])
        async with Client(server, mode=mode) as client:
            called = set()

            async def call(name, **arguments):
                called.add(name)
                result = await client.call_tool(name, arguments)
                self.assertFalse(result.is_error, result.content)
                self.assertEqual(json.loads(result.content[0].text), result.structured_content)
                return result.structured_content

            # One Spanish text awaits review.
            self.assertFalse((await call("status"))["canShip"])
            await call("add_key", key="cart.footer.taxes", text="%lld taxes", plural={"one": "%lld tax"})
            self.assertFalse((await call("check"))["passes"])
            items = (await call("list_untranslated", language="es"))["items"]
            self.assertEqual([item["variant"] for item in items], ["plural.one", "plural.other"])
            answers = [{"table": item["table"], "key": item["key"], "variant": item["variant"], "text": "%@ tasas"} for item in items]
            self.assertTrue((await client.call_tool("set_translations", {"language": "es", "items": answers})).is_error)
            await call("set_translations", language="es", items=[answer | {"text": "%lld tasas"} for answer in answers])
            self.assertTrue((await call("check"))["passes"])
            await call("rename_key", key="cart.footer.taxes", newKey="cart.footer.duties")
            self.l10n("set", "cart.footer.duties", "--comment", "Set by another program")
            self.assertEqual((await call("get_key", key="cart.footer.duties"))["comment"], "Set by another program")
            await call("set_key", key="cart.footer.duties", comment="Set by the agent")
            self.assertEqual((await call("get_key", key="cart.footer.duties"))["comment"], "Set by the agent")
            await call("remove_keys", keys=["cart.footer.duties"])
            self.assertIn("promo", (await call("sync", prune=True, dryRun=True))["diff"])
            self.assertEqual([item["key"] for item in (await call("list_keys", verdict="unused"))["items"]], ["cart.banner.promo"])
            self.assertEqual(called, {tool.name for tool in (await client.list_tools()).tools})
            return client.protocol_version

    def test_with_a_handshake(self):
        self.assertEqual(asyncio.run(self.drive("legacy")), "2025-11-25")

    def test_without_one(self):
        self.assertEqual(asyncio.run(self.drive("auto")), "2026-07-28")
