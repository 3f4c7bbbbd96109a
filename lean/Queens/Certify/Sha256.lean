module

/-!
# SHA-256

As in FIPS 180-4. No theorem depends on this file: hashes only tell a reviewer which bytes were
checked. Lake compiles it to native code, which is several hundred times as fast as the interpreter.
-/

public section

namespace Queens.Import.Sha256

/-- The first 32 bits after the point of the `degree`-th root of `n`, for `n < 2 ^ 9`. -/
private def rootBits (degree n : Nat) : UInt32 := Id.run do
  let mut root := 0
  for bit in (List.range 40).reverse do
    if (root + 2 ^ bit) ^ degree ≤ n <<< (32 * degree) then root := root + 2 ^ bit
  return root.toUInt32

/-- The first 64 primes. -/
private def primes : Array Nat :=
  (Array.range' 2 310).filter fun n => (List.range' 2 (n - 2)).all (n % · != 0)

private def roundConstants : Array UInt32 := primes.map (rootBits 3)

private def initialHash : Array UInt32 := (primes.take 8).map (rootBits 2)

@[inline] private def rotate (x n : UInt32) : UInt32 := x >>> n ||| x <<< (32 - n)

private def pad (message : ByteArray) : ByteArray := Id.run do
  let mut padded := message.push 0x80
  while padded.size % 64 != 56 do padded := padded.push 0
  for i in [:8] do padded := padded.push ((8 * message.size) >>> (56 - 8 * i)).toUInt8
  return padded

private def schedule (padded : ByteArray) (offset : Nat) : Array UInt32 := Id.run do
  let mut w : Array UInt32 := .emptyWithCapacity 64
  for t in [:16] do
    w := w.push <| padded.foldl (fun word byte => word <<< 8 ||| byte.toUInt32) 0
      (offset + 4 * t) (offset + 4 * t + 4)
  for t in [16:64] do
    let (x, y) := (w[t - 15]!, w[t - 2]!)
    w := w.push <| w[t - 16]! + (rotate x 7 ^^^ rotate x 18 ^^^ x >>> 3) + w[t - 7]! +
      (rotate y 17 ^^^ rotate y 19 ^^^ y >>> 10)
  return w

private def compress (hash w : Array UInt32) : Array UInt32 := Id.run do
  let mut (a, b, c, d) := (hash[0]!, hash[1]!, hash[2]!, hash[3]!)
  let mut (e, f, g, h) := (hash[4]!, hash[5]!, hash[6]!, hash[7]!)
  for t in [:64] do
    let t₁ := h + (rotate e 6 ^^^ rotate e 11 ^^^ rotate e 25) + (e &&& f ^^^ ~~~e &&& g) +
      roundConstants[t]! + w[t]!
    let t₂ := (rotate a 2 ^^^ rotate a 13 ^^^ rotate a 22) + (a &&& b ^^^ a &&& c ^^^ b &&& c)
    (a, b, c, d, e, f, g, h) := (t₁ + t₂, a, b, c, d + t₁, e, f, g)
  return hash.zipWith (· + ·) #[a, b, c, d, e, f, g, h]

/-- The digest in hexadecimal, as `sha256sum` prints it. -/
def hex (message : ByteArray) : String := Id.run do
  let padded := pad message
  let mut hash := initialHash
  for offset in [:padded.size:64] do hash := compress hash (schedule padded offset)
  return String.join (hash.toList.map (·.toBitVec.toHex))

end Queens.Import.Sha256
