"""A bare window of Qt WebEngine, for Debian's own Python. It is driven over its debugging port.

Keys sent that way never arrive in Qt 5.15, so it reads them from standard input, one to a line, as Qt names them.
"""

import sys

from PyQt5.QtCore import QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication


def press():
    if name := sys.stdin.readline().strip():
        QTest.keyClick(application.activePopupWidget() or window.focusProxy(), getattr(Qt, f"Key_{name}"))
    else:
        application.quit()


application = QApplication(sys.argv)
window = QWebEngineView()
window.resize(1920, 1080)
window.load(QUrl("about:blank"))
window.show()
keys = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=press)
application.exec()
