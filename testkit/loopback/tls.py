"""Creates the self-signed certificate with which the loopback serves TLS."""

import ssl
import subprocess
from pathlib import Path

_OPENSSL_COMMAND = (
    "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
)


def create_tls_context(certificate_path: Path) -> ssl.SSLContext:
    """Write a certificate to `certificate_path`. A process trusts it if SSL_CERT_FILE is that path."""
    key_path = certificate_path.with_suffix(".key")
    command = [*_OPENSSL_COMMAND.split(), "-out", str(certificate_path), "-keyout", str(key_path)]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate_path, key_path)
    return context
