"""A real Spark session on loopback, tuned for small tables and many queries."""

import os
import shutil

_PROPERTIES = {
    "spark.master": "local[1]",
    "spark.driver.memory": "3g",
    # Its zone is not UTC, so that SQL which relies on that shows up.
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC -Xms2g "
    "-Xmn1g -Duser.timezone=Asia/Kolkata",
    "spark.sql.shuffle.partitions": 1,
    "spark.sql.adaptive.enabled": False,
    "spark.sql.codegen.wholeStage": False,
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.constraintPropagation.enabled": False,
    "spark.sql.lightweightPlanChangeValidation": False,
    "spark.sql.optimizer.nestedSchemaPruning.enabled": False,
    "spark.sql.optimizer.expression.nestedPruning.enabled": False,
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.maxPlanStringLength": 100,
}


def spark_block(folder):
    assert shutil.which("java") or os.environ.get("JAVA_HOME"), "Run .ci/install default-jre-headless"
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    return {"type": "spark", "path": str(folder / "tickets.spark"), "threads": 1, "properties": _PROPERTIES}
