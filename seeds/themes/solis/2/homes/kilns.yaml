frames:
  kilns:
    homes:
    - trouble: dragon
      centrepiece: Climbing Kiln
      titles:
      - The Celadon Dragon
      - One More Firing
      - A Piece Without Flaw
      opening: A very young dragon crept into a kiln for warmth. It walked out sea-green and shining, the finest thing ever made at this porcelain works. At dawn the master potter will fire it again, hot enough to keep it still for ever.
      signs:
      - Tiny clawed footprints glint <spot>, each filled with green glass.
      - A silk-lined box waits <spot>, dragon-shaped, with no air holes.
      - Sketches hidden <nook> show a dragon in six poses, with the sixth circled.
      - Licked-clean charcoal scuttles are stowed <nook>, where somebody has been feeding a pet.
      clock:
      - Stokers begin chanting, and pine smoke fills the works.
      - The chimneys burn white. Something small cries like a rubbed glass.
      - The kiln is sealed. The emperor receives a lovely ornament.
      want:
        who: the hatchling
        text: The hatchling stands <spot>, stiff with glaze, chiming as it shivers. Save it from <foe>, and it will light your fires for life.
      foe:
        who: Master Seong
        text: Master Seong stands <spot>, flinging white-hot cinders at meddlers. He would scorn to fire a flawed piece, or one already surpassed.
      levers:
      - text: An apprentice has hidden the master’s spectacles <nook>. Wearing them, <foe> would see a tiny bubble in the glaze, and reject the piece.
        rumour: The master’s eyes are failing, and somebody at <where> has made sure of it.
      - text: A sweeper’s clay model of the hatchling, sneezing, is hidden <nook>. Show <foe>, and he must admit that it beats anything he could fire.
        rumour: The girl who sweeps near <where> has clay under her nails.
      secrets:
      - text: <foe> has hidden a letter <nook>. The emperor expects a porcelain dragon by spring, or one potter in ten goes into the kiln.
        rumour: A yellow letter was read at <where>, and the master has not eaten since.
      - text: A horse doctor waits <spot>. She says the glaze is slowly strangling <want>. Cracking it off will save the creature, but cost both wings.
        rumour: Someone at <where> listened to the little beast’s chest, and asked for a mallet.
      wandering: Apprentices of <foe> creep along with a padded net, hoping not to succeed.
      beyond: Apprentices bring here whatever they dare not let <foe> find, and the latest load held something that could stop the firing.
