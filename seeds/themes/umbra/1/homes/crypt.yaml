frames:
  crypt:
    homes:
    - titles: [No Room, The Ground Is Full, The Paupers’ Due]
      trouble: restless-dead
      centrepiece: Knights’ Aisle
      shape: two-factions
      opening: This crypt is full, and for years the sexton has made room for the rich by throwing the poor into a pit. Now the poor dead have risen to take back their shelves, and the rich dead to keep them. A funeral party is trapped between.
      hook: A burial went down into the crypt at noon, and the bell rope has been jerking ever since. The verger will not go. There are seven mourners down there, he says, and a noise like a riot, with no voices.
      rule: Each of the dead must lie down wherever its name is written, and stay until the name is moved. Coffin plates, chalk and ink all count.
      rulings:
      - The rich wear their names on their plates. The poor have only numbers, which the register turns into names.
      - Writing one takes a round.
      tick: whenever one of the dead is destroyed
      solution:
      - The party meets the paupers, at <at near>, and the gentry, at <at deep>. Each side demands a scribe.
      - They free the mourners, at <at far>, by writing their besiegers elsewhere.
      - They share out the shelves, or give them all to one side, in the midst of a battle.
      showdown:
        begins: The paupers storm the best vault. Sir Joscelin meets them, and both sides seize anyone who can write.
        each-round: Each side attacks whoever wrote for the other. One leader can be written down, if the party has the name and a clear wall.
        won: Lay both leaders side by side, and the rest follow. Or lay one, and help the other side to clear the place, in three rounds.
        lost: The dead break the party’s fingers or its chalk, and fight on. A pillar falls, and the next step comes at once.
      pieces:
        poor:
          who: the paupers
          at: near
          look: Mismatched skeletons, led by a woman with a number on her brow.
          text: They are tearing down a monument <spot>.
          wants: a shelf each
          manner: Number Ninety leads them, and has forgotten her name. They spare anyone who promises to find it.
          threat: {rank: 1, number: 20}
          special: They bury an enemy under their weight [harm 2 endure].
        rich:
          who: the gentry
          at: deep
          look: Four figures in lead and velvet, behind a knight.
          text: They hold a barricade of coffins <spot>.
          wants: what they paid for
          manner: Sir Joscelin offers their rings [worth 3] for writing the paupers into the lime. He hides his own plate under his shield.
          threat: {rank: 3, number: 4, armour: 2}
        living:
          who: the mourners
          at: far
          look: Seven people in black, huddled behind a new coffin.
          text: They are at bay <spot>, with the sexton.
          wants: the stairs
          manner: Three paupers [threat 1] are reaching for the sexton. He explains the names, and denies the rest.
      uses:
      - A lump of chalk lies <nook>, with a chisel for coffin plates.
      - A dead prizefighter [threat 4] lies <spot>, under his name, which is written in dust.
      - A loose plate lies <nook>, from one of the gentry. Its owner must follow it.
      levers:
      - at: side
        text: The burial register lies <nook>. It gives every pauper’s name. Number Ninety is Alice Fenn.
        snag: The pages are stuck together with something foul [harm 1 endure]. The sexton will burn it if he can.
        rumour: The sexton keeps his book at <where>, out of sight.
      - at: hub
        text: A bricked-up arch stands <spot>. Behind it is an empty vault, with room for all.
        snag: It is kept for the bishops. Breaking in takes a turn, and brings down the arch [harm 2 dodge] and both sides.
        rumour: There is more room than they say, behind <where>.
      secrets:
      - at: side
        text: A note is pinned in a shroud <nook>. Alice Fenn was Sir Joscelin’s lawful wife. The family that holds his lands has no right to them.
        out: When Alice is named, Sir Joscelin lowers his sword. The chief mourner, his heir, offers gold [worth 3] to have her written somewhere else, as a number.
        end: If she lies beside him under her name, a family of beggars inherits, and the party has a rich enemy.
        rumour: One of the paupers was buried with a ring. See <where>.
      steps:
      - text: The paupers push inward, pulling down everything with a name on it [harm 1 dodge].
        move: {poor: hub}
      - text: The gentry sally out, and take the mourners as scribes and shields.
        move: {rich: far}
      - text: The paupers fall on them there, and tear the sexton apart.
        move: {poor: far}
      - text: The last pillar goes. The church comes down into the crypt, at evensong.
        move: {living: gone}
      gate:
        text: Coffins are stacked to the roof here, and their tenants [threat 2] grab through the sides.
        ways: Move their plates, chalk their names elsewhere, or pull out the bottom one.
      wandering:
      - A dead child, with no name or number, follows the party in silence.
      - A lead coffin is pushed from a high shelf [harm 2 dodge].
      - A nameless corpse [threat 2] seizes a writing hand, and drags it towards the wall.
      errands:
      - goal: the mason’s chisel
        lead: Stone dust lies along the way in.
        text: A dead mason [threat 3] works <spot>. A name cut with his chisel can never be moved, and he knows Sir Joscelin’s in full.
      - goal: the plague pit
        lead: A cold draught comes out, smelling of lime.
        text: An old pit opens <spot>, with crumbling edges [harm 2 dodge]. It is blessed ground, and dry. The paupers would accept it, if it had a stone.
      ends:
      - If the dead are settled, the mourners pay [worth 2], and take their own coffin elsewhere.
      - If the church falls, the parish buries in the fields.
