"""The things and places that each of a student's interests brings to a story."""

from typing import NamedTuple

from curriculum.generators import Noun
from mathcore.wording import Words


class Hobby(NamedTuple):
    goods: Noun
    cheapest: int
    dearest: int
    collectable: Noun
    # Somewhere to visit, which charges for entry.
    club: Words
    # A school society.
    society: Words
    # How time is spent: "spends 20 minutes ...".
    pastime: Words
    # A rectangle some metres across.
    ground: Words
    # Something upright, of about the height of a house.
    upright: Words


HOBBIES = {
    "sport": Hobby(
        Noun("football", "footballs", "足球"), 12, 30,
        Noun("player card", "player cards", "球星卡", "张"),
        Words("climbing wall", "攀岩馆"), Words("football club", "足球社"), Words("training", "训练"),
        Words("training pitch", "训练场"), Words("floodlight", "球场灯杆"),
    ),
    "animals": Hobby(
        Noun("bird feeder", "bird feeders", "喂鸟器"), 6, 18,
        Noun("animal sticker", "animal stickers", "动物贴纸", "张"),
        Words("zoo", "动物园"), Words("wildlife club", "动物社"), Words("watching birds", "观鸟"),
        Words("goat pen", "羊圈"), Words("birdwatching tower", "观鸟塔"),
    ),
    "music": Hobby(
        Noun("songbook", "songbooks", "乐谱", "本"), 8, 20,
        Noun("guitar pick", "guitar picks", "吉他拨片", "枚"),
        Words("music studio", "琴房"), Words("choir", "合唱团"), Words("playing the piano", "练琴"),
        Words("concert stage", "演出舞台"), Words("speaker tower", "音响塔"),
    ),
    "space": Hobby(
        Noun("model rocket", "model rockets", "火箭模型"), 12, 30,
        Noun("mission badge", "mission badges", "航天徽章", "枚"),
        Words("planetarium", "天文馆"), Words("space club", "航天社"), Words("watching the stars", "观星"),
        Words("launch pad", "发射台"), Words("rocket on display", "火箭展品"),
    ),
    "games": Hobby(
        Noun("puzzle", "puzzles", "拼图", "盒"), 8, 24,
        Noun("game card", "game cards", "游戏卡", "张"),
        Words("games café", "桌游馆"), Words("chess club", "棋艺社"), Words("playing chess", "下棋"),
        Words("maze", "迷宫"), Words("slide tower", "滑梯塔"),
    ),
    "food": Hobby(
        Noun("pizza", "pizzas", "比萨", "份"), 9, 20,
        Noun("recipe card", "recipe cards", "食谱卡", "张"),
        Words("cookery school", "烘焙教室"), Words("baking club", "烘焙社"), Words("baking", "烘焙"),
        Words("vegetable plot", "菜地"), Words("grain silo", "粮仓"),
    ),
    "art": Hobby(
        Noun("sketchbook", "sketchbooks", "速写本", "本"), 4, 14,
        Noun("crayon", "crayons", "蜡笔", "支"),
        Words("pottery studio", "陶艺馆"), Words("painting club", "美术社"), Words("drawing", "画画"),
        Words("gallery floor", "展厅"), Words("sculpture", "雕塑"),
    ),
    "nature": Hobby(
        Noun("fern", "ferns", "绿萝", "盆"), 5, 16,
        Noun("shell", "shells", "贝壳", "枚"),
        Words("botanical garden", "植物园"), Words("gardening club", "园艺社"), Words("gardening", "照料花草"),
        Words("flower garden", "花园"), Words("pine tree", "松树"),
    ),
    "architecture": Hobby(
        Noun("model bridge", "model bridges", "桥梁模型"), 12, 30,
        Noun("building block", "building blocks", "积木", "块"),
        Words("model workshop", "模型工坊"), Words("design club", "建筑社"), Words("building models", "搭模型"),
        Words("courtyard", "庭院"), Words("clock tower", "钟楼"),
    ),
    "travel": Hobby(
        Noun("guidebook", "guidebooks", "旅行指南", "本"), 8, 20,
        Noun("postcard", "postcards", "明信片", "张"),
        Words("railway museum", "铁道博物馆"), Words("hiking club", "徒步社"), Words("reading maps", "看地图"),
        Words("camping pitch", "露营地"), Words("lighthouse", "灯塔"),
    ),
}  # fmt: skip
