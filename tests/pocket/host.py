"""A static host whose site can be replaced, and whose downloads can break off."""

import io
import shutil

from tools.static_host import Handler, StaticHost

PATH = "/friends/sushi/"


class Host(StaticHost):
    def __init__(self, folder, site):
        self.folder, self.asked, self.cut_off = folder, [], None
        host = self

        class Unreliable(Handler):
            def copyfile(self, source, output):
                host.asked.append(name := self.path.rpartition("/")[2])
                content = source.read()
                if name == host.cut_off:
                    content = content[: len(content) // 2]
                super().copyfile(io.BytesIO(content), output)

        super().__init__(folder, handler=Unreliable)
        self.publish(site)

    def publish(self, site, path=PATH):
        shutil.rmtree(target := self.folder / path.strip("/"), ignore_errors=True)
        shutil.copytree(site, target)

    def url(self, path=PATH, name="localhost"):
        return f"http://{name}:{self.port}{path}"
