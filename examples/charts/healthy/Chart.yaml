apiVersion: v2
name: healthy
version: 1.0.0
description: A web server that takes a few seconds to become ready
