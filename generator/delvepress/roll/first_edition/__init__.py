"""The first edition's sites: a foe, a want, a lever and a secret. Its results are frozen."""
