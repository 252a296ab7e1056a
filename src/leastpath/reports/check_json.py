"""A check and a verification as JSON. Their keys are public."""

import json

from leastpath.reports import account
from leastpath.results.report import Report
from leastpath.results.setting import Verification


def document(report: Report, language: str) -> bytes:
    example, diagnosis, fault = report.counterexample, report.diagnosis, report.fault
    fix = report.fix if report.fix and not report.fix.is_slow else None
    fields = {
        "verdict": report.verdict,
        "score": report.score,
        "tests": [
            {
                "name": test.name,
                "subtask": test.subtask,
                "verdict": test.verdict,
                "seconds": test.verdict and test.seconds,
                "megabytes": test.verdict and test.megabytes,
            }
            for test in report.tests
        ],
        "counterexample": example
        and {
            "input": example.input.decode(errors="replace"),
            "expected": int(example.answer) if report.built_in else example.answer,
            "output": example.output,
            **({"guessed_from": example.guessed_from} if example.guessed_from else {}),
        },
        "diagnosis": diagnosis
        and {"id": diagnosis.id, "message": account.in_full(diagnosis).render(language)},
        "compiler_output": report.build_log,
        "fault": fault and {"line": fault.line, "message": fault.message.render(language)},
        "fix": fix
        and {
            "lines": fix.lines,
            "diff": fix.diff,
            "reason": fix.reason and fix.reason.render(language),
        },
        "trace": report.trace or None,
        "warnings": [note.render(language) for note in (*report.notes, report.error) if note],
    }
    return json.dumps(fields).encode() + b"\n"


def verification(result: Verification, language: str) -> bytes:
    findings = [
        {
            "kind": each.kind,
            "id": each.message.key.rpartition("/")[2],
            "message": each.message.render(language),
        }
        for each in result.findings
    ]
    return json.dumps({"ready": not result.faults, "findings": findings}).encode() + b"\n"
