flying-sword: {floats: true, ground: ruins, names: [dancing sword, animated sword]}
