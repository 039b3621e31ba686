"""The pieces that bodies are assembled from. Each names its materials and fits any physique.

Clothes are painted in bone space, so belts, stripes and folds travel with the limb. Folds are few and only
ever darker: many thin or highlighted ones read as noise.
"""
