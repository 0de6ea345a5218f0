apiVersion: v2
name: broken
version: 1.0.0
description: A web server that exits because a setting is missing
