"""A class's report in each of its forms."""

import csv

from tests.support.written_rounds import run


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def gradebook(path, *more):
    result = run("report", path, *more, "--csv", file := path.with_name("grades.csv"))
    assert result.exit_code == 0, result.stderr
    return list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines())), result


def page(path, *more):
    file = path.with_name("report.html")
    assert run("report", path, *more, "--html", file).exit_code == 0
    return file.read_text(encoding="utf-8")
