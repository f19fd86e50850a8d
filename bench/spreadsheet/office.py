"""Keeps a workbook open in LibreOffice, and answers each line on stdin with one line of JSON.

turn: recalculates, saves and exports to PDF, and gives the milliseconds that took. Anything else names a sheet to read.
"""
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException

workbook = Path(sys.argv[1])
pipe = f"pipe,name=contact-red-{os.getpid()};urp;"
profile = f"-env:UserInstallation={(workbook.parent / 'profile').as_uri()}"
office = subprocess.Popen(["soffice", profile, "--headless", "--norestore", f"--accept={pipe}"], stdout=sys.stderr)


def options(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect():
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    while office.poll() is None:
        try:
            context = resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
            return context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
        except NoConnectException:
            time.sleep(0.2)
    sys.exit("LibreOffice did not start.")


def turn(document):
    start = time.perf_counter()
    document.calculateAll()
    document.store()
    document.storeToURL(workbook.with_suffix(".pdf").as_uri(), options(FilterName="calc_pdf_Export"))
    return (time.perf_counter() - start) * 1000


def values(document, name):
    cursor = document.Sheets.getByName(name).createCursor()
    cursor.gotoEndOfUsedArea(True)
    return cursor.getDataArray()


desktop = connect()
try:
    book = desktop.loadComponentFromURL(workbook.as_uri(), "_blank", 0, options(Hidden=True))
    # From here on it saves in its own format.
    book.storeAsURL(workbook.with_suffix(".ods").as_uri(), options(FilterName="calc8"))
    for line in sys.stdin:
        request = line.strip()
        print(json.dumps(turn(book) if request == "turn" else values(book, request)), flush=True)
    book.close(True)
finally:
    desktop.terminate()
    office.wait()
