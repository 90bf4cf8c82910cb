wolf:
  ground: forest
  names: [dire wolf]
  kin:
    winter wolf: {ground: snow, colours: {skin: "#dfe8f0", hair: "#9db4cc", eye: "#7fe0ff"}}
warhorse:
  names: [horse, steed, charger, destrier]
