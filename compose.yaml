services:
  cardtable:
    build: .
    env_file: .env
    # These beat .env, so that the database stays on the volume and the health check finds its port.
    environment:
      DATABASE_PATH: /data/cardtable.db
      HEALTH_HOST: 127.0.0.1
      HEALTH_PORT: "8080"
    volumes:
      - data:/data
    restart: unless-stopped
    healthcheck:
      # The slim image has no curl.
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          connection = HTTPConnection("127.0.0.1", 8080, timeout=5)
          connection.request("GET", "/health")
          raise SystemExit(connection.getresponse().status != 200)
      interval: 30s
      timeout: 10s
      start_period: 60s
    logging:
      driver: local

volumes:
  data:
